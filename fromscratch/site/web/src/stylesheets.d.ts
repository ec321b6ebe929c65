// The bundler gathers imported stylesheets; they export nothing.
declare module "*.css";
