_id: folderMagic30000
name: Level 3
type: Item
folder: folderMagicUser0
sorting: a
sort: 400
