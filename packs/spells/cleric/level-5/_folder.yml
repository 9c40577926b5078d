_id: folderCleric5000
name: Level 5
type: Item
folder: folderCleric0000
sorting: a
sort: 1400
