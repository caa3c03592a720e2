import './stepper';

/** The script of an exported lesson. */

// A solution that is folded away on the screen belongs on paper.
window.addEventListener('beforeprint', () => {
  const folded = [...document.querySelectorAll<HTMLDetailsElement>('details:not([open])')];
  folded.forEach((details) => (details.open = true));
  window.addEventListener('afterprint', () => folded.forEach((details) => (details.open = false)), { once: true });
});
