import './stepper';

/** The script of an exported lesson. */

// Unfold the solutions for printing, and fold them again afterwards.
window.addEventListener('beforeprint', () => {
  const folded = [...document.querySelectorAll<HTMLDetailsElement>('details:not([open])')];
  folded.forEach((details) => (details.open = true));
  window.addEventListener('afterprint', () => folded.forEach((details) => (details.open = false)), { once: true });
});
