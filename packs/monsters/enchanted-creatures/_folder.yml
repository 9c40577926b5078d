_id: folderEnchanted0
name: Enchanted Creatures
type: Actor
sorting: a
