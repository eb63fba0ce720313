declare module "pdfmake/build/vfs_fonts.js" {
  /** Each font file in base64. */
  const files: Record<"Roboto-Regular.ttf" | "Roboto-Medium.ttf", string>;
  export default files;
}
