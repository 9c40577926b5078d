_id: saddlebags000000
name: Saddlebags
type: container
img: systems/holmes/icons/hand-bag.svg
folder: folderContainers
system:
  description: >-
    <p>A pair, for a horse or a mule.</p> <p>Its capacity of 600 coins is this system's ruling, and its price is
    unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules
    provenance: ruling
  price: 500
  capacity: 600
