// Copies the contact when editing starts, but Save and Cancel make the two share an object again.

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
    saved = draft
  }

  func cancel() {
    draft = saved
  }
}
