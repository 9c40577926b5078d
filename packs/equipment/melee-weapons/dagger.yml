_id: dagger0000000000
name: Dagger
type: weapon
img: systems/holmes/icons/plain-dagger.svg
folder: folderMelee00000
system:
  description: >-
    <p>The one weapon a magic-user may use. It is thrown when the target is out of reach. By the book it strikes twice
    a round.</p> <p>Its length is this system's ruling, and its price and ranges are unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME; weapon class from DONJON LANDS
    provenance: ruling
  price: 150
  weightClass: light
  family: dagger
  bookRate: twice
  length: short
  range: { short: 10, medium: 20, long: 30 }
