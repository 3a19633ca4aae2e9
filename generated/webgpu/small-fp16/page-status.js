// What the page tells about itself: which view is on, what it is working on, and what went wrong.
// Names may hold any text, so they only ever go into text nodes.

/** @import { Progress } from "./upshade.js" */
import { messageOf } from "./upshade-errors.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const problem = byId("problem");
const closeButton = byId("close-problem");

/** @param {"notice" | "invitation" | "viewer"} view */
export function showView(view) {
  for (const id of ["notice", "invitation", "viewer"]) byId(id).hidden = id !== view;
  byId("controls").hidden = view !== "viewer";
  byId("open").toggleAttribute("disabled", view === "notice");
  byId("save").toggleAttribute("disabled", view !== "viewer");
}

/**
 * @param {string} title
 * @param {unknown} error
 */
export function showFatalError(title, error) {
  byId("notice-title").textContent = title;
  byId("notice-text").textContent = messageOf(error);
  showView("notice");
}

/**
 * Shows `label`, and the progress that `work` reports, until it has settled.
 * @param {string} label
 * @param {(onProgress: (progress: Progress) => void) => Promise<void>} work
 * @param {AbortController} [controller] With it, the user can cancel.
 */
export function showWork(label, work, controller) {
  const line = document.createElement("p");
  const bar = Object.assign(document.createElement("progress"), { ariaLabel: label });
  line.append(Object.assign(document.createElement("span"), { textContent: label }), bar);
  if (controller) {
    const onclick = () => controller.abort();
    line.append(
      Object.assign(document.createElement("button"), { textContent: "Cancel", onclick }),
    );
    controller.signal.addEventListener("abort", () => line.remove());
  }
  byId("busy").append(line);
  /** @param {Progress} progress After the GPU's last step comes work of unknown length. */
  const onProgress = ({ done }) => (done < 1 ? (bar.value = done) : bar.removeAttribute("value"));
  return work(onProgress).finally(() => line.remove());
}

/**
 * @param {string} subject
 * @param {unknown} error
 */
export function showProblem(subject, error) {
  problem.replaceChildren(`${subject}: ${messageOf(error)}`, closeButton);
  problem.hidden = false;
}

export function hideProblem() {
  problem.hidden = true;
}

closeButton.onclick = hideProblem;
addEventListener("keydown", (event) => {
  if (event.key === "Escape") hideProblem();
});
