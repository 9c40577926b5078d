export function registerCreation(): void {
  // Nothing to register.
}
