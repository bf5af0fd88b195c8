// Edits have no edges, so they outlive the entities that they are about.
UNWIND $rows AS row
CREATE (edit:Edit)
SET edit = row, edit.made = datetime.transaction()
