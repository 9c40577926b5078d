export function registerCharacters(): void {
  // Nothing to register.
}
