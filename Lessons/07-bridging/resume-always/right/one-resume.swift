// Works out a result first, so that there is only one call to `resume`.

nonisolated protocol FilePicker {
  /// Calls `completion` exactly once. If the user closes the picker, there are no files and no error.
  func present(completion: @escaping @Sendable (_ files: [String], (any Error)?) -> Void)
}

final class Composer {
  private(set) var canAttach: Bool = true
  private let picker: any FilePicker

  init(picker: any FilePicker) {
    self.picker = picker
  }

  func pickFile() async throws -> String? {
    canAttach = false
    defer { canAttach = true }
    return try await withCheckedThrowingContinuation { continuation in
      picker.present { files, error in
        let result: Result<String?, any Error> = error.map { .failure($0) } ?? .success(files.first)
        continuation.resume(with: result)
      }
    }
  }
}
