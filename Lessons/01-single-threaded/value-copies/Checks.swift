import Interleaving
import Testing

private func editorForAna() -> ContactEditor {
  ContactEditor(editing: Contact(named: "Ana", phone: "555-0100"))
}

@Test("editing the draft leaves the saved contact alone", .slowMachine)
func editingLeavesSavedAlone() {
  let editor = editorForAna()
  editor.draft.name = "Anabel"
  let savedName = editor.saved.name
  #expect(savedName == "Ana", "The user typed a new name, and has not tapped Save.")
}

@Test("saving keeps the edits so far, and no later ones", .slowMachine)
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

@Test("cancelling starts a fresh draft", .slowMachine)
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

@Test("any run of edits, saves and cancels keeps the two apart", .slowMachine)
func survivesAnyRun() async {
  await Scenario.check(size: 4) { scenario in
    let editor = editorForAna()
    var (draft, saved) = (["Ana", "555-0100"], ["Ana", "555-0100"])
    scenario.event("the user adds a letter to the name") {
      editor.draft.name += "a"
      draft[0] += "a"
    }
    scenario.event("the user clears the number") { (editor.draft.phone, draft[1]) = ("", "") }
    scenario.event("the user saves") {
      editor.save()
      saved = draft
    }
    scenario.event("the user cancels") {
      editor.cancel()
      draft = saved
    }
    scenario.invariant {
      let shown = [[editor.draft.name, editor.draft.phone], [editor.saved.name, editor.saved.phone]]
      #expect(shown == [draft, saved], "The draft and the saved contact should be \(draft) and \(saved).")
    }
  }
}
