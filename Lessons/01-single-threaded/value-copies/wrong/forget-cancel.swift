// Copies by hand in two of the three places that need it.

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
    saved = Contact(named: draft.name, phone: draft.phone)
  }

  func cancel() {
    draft = saved
  }
}
