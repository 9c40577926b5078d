_id: leatherArmor0000
name: Leather Armor
type: armor
img: systems/holmes/icons/leather-armor.svg
folder: folderArmor00000
system:
  description: <p>Armor class 7 while worn. A thief may wear nothing heavier.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 750
  kind: leather
