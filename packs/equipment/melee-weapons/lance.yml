_id: lance00000000000
name: Lance
type: weapon
img: systems/holmes/icons/mounted-knight.svg
folder: folderMelee00000
system:
  description: >-
    <p>Couched under one arm from the saddle. The referee says what a charge is worth.</p> <p>Its length and grip are
    this system's ruling, and its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME; weapon class from DONJON LANDS
    provenance: ruling
  price: 200
  weightClass: heavy
  length: long
