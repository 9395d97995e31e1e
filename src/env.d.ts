declare namespace App {
  interface Locals {
    /** The lesson being rendered, which its cells look themselves up in. */
    lesson?: import('./course/lessons.ts').Lesson;
  }
}
