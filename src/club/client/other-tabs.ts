/** Calls back when another tab changes what is stored under a name. A tab is never told of its own writes. */
export function watchOtherTabs(name: string, onChange: () => void): void {
  addEventListener('storage', ({ key }) => {
    if (key?.endsWith(`.${name}`)) onChange();
  });
}
