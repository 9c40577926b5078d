_id: folderMagic10000
name: Level 1
type: Item
folder: folderMagicUser0
sorting: a
sort: 200
