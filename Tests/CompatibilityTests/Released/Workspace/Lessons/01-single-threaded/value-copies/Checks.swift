import Interleaving
import Testing

private func editorForAna() -> ContactEditor {
  ContactEditor(editing: Contact(named: "Ana", phone: "555-0100"))
}

@Test("editing the draft leaves the saved contact alone", .everySchedule)
func editingLeavesSavedAlone() {
  let editor = editorForAna()
  editor.draft.name = "Anabel"
  let savedName = editor.saved.name
  #expect(savedName == "Ana", "The user typed a new name, and has not tapped Save.")
}

@Test("saving keeps the edits so far, and no later ones", .everySchedule)
func editingAfterSave() {
  let editor = editorForAna()
  editor.draft.name = "Anabel"
  editor.draft.phone = "555-0111"
  editor.save()
  editor.draft.phone = "555-0122"
  let savedPhone = editor.saved.phone
  #expect(savedPhone == "555-0111", "The user saved 555-0111 and typed on. After a save, the draft is still a draft.")
  let savedName = editor.saved.name
  #expect(savedName == "Anabel", "Save keeps every field of the draft.")
}

@Test("cancelling starts a fresh draft", .everySchedule)
func cancelRestores() {
  let editor = editorForAna()
  editor.draft.name = "Anabel"
  editor.draft.phone = "555-0111"
  editor.cancel()
  let draftPhone = editor.draft.phone
  #expect(draftPhone == "555-0100", "Cancel discards the changes to every field.")
  let draftName = editor.draft.name
  #expect(draftName == "Ana", "Cancel puts the saved name back in the draft.")
  editor.draft.name = "Annie"
  let savedName = editor.saved.name
  #expect(savedName == "Ana", "After a cancel, typing must still leave the saved contact alone.")
}
