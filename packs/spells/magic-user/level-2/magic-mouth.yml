_id: magicMouth000000
name: Magic Mouth
type: spell
img: systems/holmes/icons/lips.svg
folder: folderMagic20000
system:
  description: >-
    <p>An object speaks up to 25 words when something that the caster names comes to pass. Give the referee the words
    and the trigger.</p> <p>Its figures are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); figures at second hand
    provenance: unconfirmed
  list: magic-user
  level: 2
  range: 0
  duration: Until it is set off
