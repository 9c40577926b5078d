_id: silverDagger0000
name: Silver Dagger
type: weapon
img: systems/holmes/icons/sacrificial-dagger.svg
folder: folderMelee00000
system:
  description: >-
    <p>A dagger that bites lycanthropes and others that shrug off common steel.</p> <p>It is not on the price list, so
    its price and length are this system's ruling.</p>
  source:
    citation: The dagger of Holmes Basic D&D (1977), in silver
    provenance: ruling
  price: 1500
  weightClass: light
  family: dagger
  bookRate: twice
  length: short
  range: { short: 10, medium: 20, long: 30 }
  silver: true
