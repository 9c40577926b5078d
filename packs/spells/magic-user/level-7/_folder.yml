_id: folderMagic70000
name: Level 7
type: Item
folder: folderMagicUser0
sorting: a
sort: 800
