// An address book edits a draft of a contact, with Save and Cancel buttons.
// Cancel does nothing: the saved contact changes as soon as the user types.
// Goal: changes to the draft reach the saved contact only when the user saves.

// TODO: Keep the draft and the saved contact independent of each other.
final class Contact {
  var name: String
  var phone: String

  init(named name: String, phone: String) {
    self.name = name
    self.phone = phone
  }
}

final class ContactEditor {
  private(set) var saved: Contact
  var draft: Contact

  init(editing contact: Contact) {
    saved = contact
    draft = contact
  }

  func save() {
    saved = draft
  }

  func cancel() {
    draft = saved
  }
}
// A first try.
