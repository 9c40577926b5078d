_id: folderProvisions
name: Provisions
type: Item
sorting: a
sort: 700
