_id: explosiveRunes00
name: Explosive Runes
type: spell
img: systems/holmes/icons/rune-stone.svg
folder: folderMagic30000
system:
  description: >-
    <p>Guards a piece of writing with runes that do 4d6 damage to a stranger who reads them. The referee rolls and
    applies it when that happens.</p> <p>The book does not describe this spell, so its figures are this system's
    ruling.</p>
  source:
    citation: Holmes Basic D&D (1977), which names it only; figures from BLUEHOLME
    provenance: ruling
  list: magic-user
  level: 3
  range: 0
  duration: Until they are read
