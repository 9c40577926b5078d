_id: plateMail0000000
name: Plate Mail
type: armor
img: systems/holmes/icons/breastplate.svg
folder: folderArmor00000
system:
  description: <p>Armor class 3 while worn.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 2500
  kind: plate
