_id: folderMagic50000
name: Level 5
type: Item
folder: folderMagicUser0
sorting: a
sort: 600
