_id: helmet0000000000
name: Helmet
type: armor
img: systems/holmes/icons/visored-helm.svg
folder: folderArmor00000
system:
  description: >-
    <p>It does not change armor class. The referee says what it is worth when something falls from above.</p> <p>Its
    price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: unconfirmed
  price: 500
  kind: helmet
