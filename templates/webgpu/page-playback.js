// A video's play button and seek bar.

import { byId } from "./page-status.js";

const button = byId("play");
const seekBar = /** @type {HTMLInputElement} */ (byId("seek"));

/**
 * Starts the video, and gives it the controls.
 * @param {HTMLVideoElement} video
 * @param {() => void} onFrame
 * @param {(error: Error) => void} onError
 */
export function play(video, onFrame, onError) {
  const nextFrame = () => {
    video.requestVideoFrameCallback(nextFrame);
    onFrame();
  };
  video.requestVideoFrameCallback(nextFrame);
  video.onseeked = onFrame;

  const showState = () => {
    if (!video.isConnected) return;
    button.textContent = video.paused ? "Play" : "Pause";
    // A recording may not say how long it is. The browser then knows once it has seen the end.
    seekBar.disabled = !Number.isFinite(video.duration);
    seekBar.title = seekBar.disabled ? "This video does not say how long it is" : "";
    seekBar.value = String(video.currentTime / video.duration || 0);
  };
  video.onplay = video.onpause = video.ontimeupdate = video.ondurationchange = showState;
  showState();

  // Where playing is refused, the button goes on saying "Play".
  const start = () => video.play().catch(() => {});
  // After an error a video obeys nothing until it is loaded again.
  const revive = () => video.error && video.load();
  button.onclick = () => {
    revive();
    if (video.paused) start();
    else video.pause();
  };
  seekBar.oninput = () => {
    const time = seekBar.valueAsNumber * video.duration;
    revive();
    video.currentTime = time;
  };

  const stopEarly = () => {
    if (!video.isConnected) return;
    video.pause();
    showState();
    onError(new Error("This video is damaged or incomplete, so it stopped early."));
  };
  // A whole video loops, and so never ends.
  video.onerror = video.onended = stopEarly;
  if (video.error) stopEarly();
  else start();
}
