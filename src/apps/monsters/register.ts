export function registerMonsters(): void {
  // Nothing to register.
}
