_id: silverArrow00000
name: Silver Arrow
type: gear
img: systems/holmes/icons/broadhead-arrow.svg
folder: folderAmmunition
system:
  description: >-
    <p>Its head bites lycanthropes and others that shrug off common steel.</p> <p>Its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 250
  quantity: 1
  bundle: 1
  silver: true
  powers:
    - { type: ammunition, fits: arrow }
