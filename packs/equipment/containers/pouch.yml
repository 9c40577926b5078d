_id: pouch00000000000
name: Pouch
type: container
img: systems/holmes/icons/pouch-with-beads.svg
folder: folderContainers
system:
  description: >-
    <p>Hangs from the belt, for coins and gems.</p> <p>Its capacity of 50 coins and its price are this system's
    ruling.</p>
  source:
    citation: DONJON LANDS, on Phenster's "Dungeoneering"
    provenance: ruling
  price: 25
  capacity: 50
