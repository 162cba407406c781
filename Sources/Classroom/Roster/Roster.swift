/// The students who are expected to submit.
public struct Roster: Sendable, Equatable {
  /// What a column holds. Columns with other headings, such as earlier grades, are ignored.
  public enum Column: String, Sendable, CaseIterable {
    case folder, username, sisLogin, email, id, sisID, participant, name, firstName, lastName, section, late, status

    /// Squashed, as Canvas, Moodle, GitHub and people write them.
    var headings: [String] {
      switch self {
      case .folder: ["folder", "directory", "repository", "repo", "studentrepositoryname"]
      case .username: ["username", "user", "login", "loginid", "netid", "github", "githubusername"]
      case .sisLogin: ["sisloginid"]
      case .email: ["email", "emailaddress", "mail", "studentemail"]
      case .id: ["id", "userid", "canvasid", "canvasuserid", "studentid", "idnumber", "studentnumber", "sid"]
      case .sisID: ["sisuserid", "sisid"]
      case .participant: ["identifier"]
      case .name: ["name", "fullname", "studentname", "student"]
      case .firstName: ["firstname", "first", "givenname", "forename"]
      case .lastName: ["lastname", "last", "surname", "familyname"]
      case .section: ["section"]
      case .late: ["late"]
      case .status: ["status"]
      }
    }

    /// Whether no two students can share a value.
    var identifies: Bool { [.folder, .username, .sisLogin, .email, .id, .sisID, .participant].contains(self) }
  }

  public struct Row: Sendable, Equatable {
    /// Without the empty cells.
    var cells: [Column: String]
    public var isLate: Bool = false

    public subscript(column: Column) -> String? { cells[column] }

    public var name: String? {
      let parts = [cells[.firstName], cells[.lastName]].compactMap(\.self)
      return cells[.name] ?? (parts.isEmpty ? nil : parts.joined(separator: " "))
    }

    var label: String? { name ?? Column.allCases.lazy.filter(\.identifies).compactMap { cells[$0] }.first }
  }

  public var rows: [Row]

  /// Whether the `id` column holds Canvas's own user ids, as in a gradebook exported from it.
  public var isFromCanvas: Bool = false
}
