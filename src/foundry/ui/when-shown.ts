/** Calls back once, when a drawing that Foundry has yet to place takes up room in the page. */
export function whenShown(root: HTMLElement, then: () => void): void {
  const observer = new ResizeObserver(() => {
    if (!root.isConnected) return;
    observer.disconnect();
    then();
  });
  observer.observe(root);
}
