_id: warHammer0000000
name: War Hammer
type: weapon
img: systems/holmes/icons/warhammer.svg
folder: folderMelee00000
system:
  description: >-
    <p>Swung in one hand, or thrown like a hand axe. A cleric may use it.</p> <p>Its price and length are this
    system's ruling.</p>
  source:
    citation: DONJON LANDS, on Phenster's "Dungeoneering"
    provenance: ruling
  price: 250
  weightClass: ordinary
  family: war-hammer
  length: short
  range: { short: 10, medium: 20, long: 30 }
