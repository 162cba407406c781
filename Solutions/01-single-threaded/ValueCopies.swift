// Assigning a struct copies it, so the draft and the saved contact can never be the same thing.

// A contact is data with no identity of its own. As a value, it is copied at every assignment below.
struct Contact {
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
