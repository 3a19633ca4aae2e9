import { setImmediate } from "node:timers/promises";

/**
 * Counts what a device creates, apart from command encoders. An object with destroy() lives until
 * that is called, and any other until it is collected, which needs node's --expose-gc.
 */
export function watchObjects(device) {
  const live = {};
  const collectable = [];
  let created = 0;

  const methods = Object.getOwnPropertyNames(GPUDevice.prototype).filter(
    (name) => name.startsWith("create") && name !== "createCommandEncoder",
  );
  for (const method of methods) {
    const create = device[method].bind(device);
    live[method] = 0;
    device[method] = (descriptor) => {
      const object = create(descriptor);
      created++;
      if (object.destroy) {
        live[method]++;
        object.destroy = () => {
          live[method]--;
          delete object.destroy;
          object.destroy();
        };
      } else {
        collectable.push({ method, reference: new WeakRef(object) });
      }
      return object;
    };
  }

  return {
    created: () => created,
    async live() {
      // A WeakRef holds on until the end of its turn, and a WeakMap's values go one round later.
      for (let round = 0; round < 3; round++) {
        await setImmediate();
        globalThis.gc();
      }
      const counts = { ...live };
      for (const { method, reference } of collectable) if (reference.deref()) counts[method]++;
      return counts;
    },
  };
}
