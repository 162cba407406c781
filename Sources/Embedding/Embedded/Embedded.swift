import Foundation

extension PackageFiles {
  /// The package as it was when this binary was built. `EmbedPlugin` generates the literal and the type.
  public static let embedded: PackageFiles = PackageFiles(archive: Data(base64Encoded: embeddedArchive) ?? Data())
}
