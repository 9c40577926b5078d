_id: folderMagic20000
name: Level 2
type: Item
folder: folderMagicUser0
sorting: a
sort: 300
