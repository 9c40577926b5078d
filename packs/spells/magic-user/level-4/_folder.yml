_id: folderMagic40000
name: Level 4
type: Item
folder: folderMagicUser0
sorting: a
sort: 500
