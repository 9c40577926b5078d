_id: smallSack0000000
name: Small Sack
type: container
img: systems/holmes/icons/swap-bag.svg
folder: folderContainers
system:
  description: >-
    <p>Folds away until there is loot to fill it.</p> <p>Its capacity of 100 coins is this system's ruling, and its
    price is unconfirmed.</p>
  source:
    citation: Holmes Basic D&D (1977); price from the 1974 rules and BLUEHOLME
    provenance: ruling
  price: 50
  capacity: 100
