_id: folderMagicUser0
name: Magic-User
type: Item
sorting: a
sort: 100
