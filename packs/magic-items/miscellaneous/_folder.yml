_id: folderMiscellany
name: Miscellaneous
type: Item
sorting: a
sort: 200
