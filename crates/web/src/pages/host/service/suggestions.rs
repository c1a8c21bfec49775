pub(in crate::pages::host) use super::page::answer;
