// Copies field by field, and leaves the phone number out of Cancel.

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
    draft = Contact(named: contact.name, phone: contact.phone)
  }

  func save() {
    saved.phone = draft.phone
    saved.name = draft.name
  }

  func cancel() {
    draft.name = saved.name
  }
}
