_id: wolfsbane0000000
name: Wolfsbane
type: gear
img: systems/holmes/icons/herbs-bundle.svg
folder: folderGear000000
system:
  description: >-
    <p>A bunch of the herb that lycanthropes hate. The referee says how they take it.</p> <p>Its price is
    unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 500
