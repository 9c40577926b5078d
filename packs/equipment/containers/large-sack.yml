_id: largeSack0000000
name: Large Sack
type: container
img: systems/holmes/icons/powder-bag.svg
folder: folderContainers
system:
  description: >-
    <p>Carried over the shoulder, and quickly dropped.</p> <p>Its capacity of 300 coins is this system's ruling, and
    its price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: ruling
  price: 100
  capacity: 300
