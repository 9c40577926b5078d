_id: folderCleric6000
name: Level 6
type: Item
folder: folderCleric0000
sorting: a
sort: 1500
