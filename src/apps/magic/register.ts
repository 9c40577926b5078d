export function registerMagic(): void {
  // Nothing to register.
}
