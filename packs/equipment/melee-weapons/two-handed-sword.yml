_id: twoHandedSword00
name: Two-Handed Sword
type: weapon
img: systems/holmes/icons/two-handed-sword.svg
folder: folderMelee00000
system:
  description: >-
    <p>A great blade that leaves no arm for a shield. By the book it strikes every second round.</p> <p>Its length is
    this system's ruling, and its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME; weapon class from DONJON LANDS
    provenance: ruling
  price: 750
  weightClass: extra-heavy
  family: sword
  twoHanded: true
  bookRate: second
  length: long
