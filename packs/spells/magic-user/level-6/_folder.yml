_id: folderMagic60000
name: Level 6
type: Item
folder: folderMagicUser0
sorting: a
sort: 700
